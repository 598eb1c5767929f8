// `scripts/web lint` names the files, and runs this from the repository's root.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["web/*.js"], ignores: ["web/service-worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
];
