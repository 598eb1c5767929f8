// @ts-check
// `scripts/web lint` names the files, and runs this from the repository's root.

import js from "@eslint/js";
import globals from "globals";

// A test has functions that run in the page.
const inTests = { ...globals.node, ...globals.browser, fallIn: "readonly" };

export default [
  { ignores: ["tests/browser/game.test.js"] },
  js.configs.recommended,
  { files: ["web/*.js"], ignores: ["web/service-worker.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/service-worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/browser/**/*.js"], languageOptions: { globals: inTests } },
];
