"""Writes the licences of every crate that is linked into the game for one target: licences.py TARGET FILE."""

import json
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"((un)?licen[cs]e|copying|copyright|notice)(?!.*\.rs$)", re.IGNORECASE)
NOT_LINKED = {"tests", "examples", "benches"}
# These ask for no notice beside a compiled program.
NO_NOTICE = {"BSL-1.0", "CC0-1.0", "Zlib"}
# What a crate embeds without a licence file for it. The notice is the one inside the font.
ALSO = {
    "sctk-adwaita": """\
The font Cantarell:
Copyright (c) 2009-2011, Understanding Limited (dave@understandinglimited.com),
Copyright (c) 2010-2011, Jakub Steiner (jimmac@gmail.com).
This Font Software is licensed under the SIL Open Font License, Version 1.1,
which is among the texts of epaint_default_fonts.""",
}

INTRODUCTION = """\
Fall In is under the MIT licence or the Apache licence 2.0, at your choice. This build, for {target},
also holds Rust's standard library, which is under the same two licences, and the crates below.
The numbers after each crate lead to the texts that follow the list."""


def cargo(*arguments):
    ran = subprocess.run(["cargo", *arguments, "--locked"], cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8")
    if ran.returncode != 0:
        sys.exit(ran.returncode)
    return ran.stdout


def linked_crates(target):
    """Only `cargo tree` leaves out what tests, build scripts, macros and unused features need."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none", "--color", "never")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))["packages"]
    return [crate for crate in crates if crate["source"] and (crate["name"], "v" + crate["version"]) in linked]


def read(path):
    return path.read_text(encoding="utf-8", errors="replace").strip("\n")


def texts_of(crate):
    folder = Path(crate["manifest_path"]).parent
    files = [path for path in folder.rglob("*") if LICENCE_FILE.match(path.name) and path.is_file()]
    files = [path for path in files if path.relative_to(folder).parts[0] not in NOT_LINKED]
    own = [read(path) for path in sorted(files)] or standard_texts(crate)
    # The licences of egui's fonts lie beside them, under other names.
    fonts = [read(path) for path in sorted(folder.glob("fonts/*.txt"))]
    return own + fonts + ([ALSO[crate["name"]]] if crate["name"] in ALSO else [])


def standard_texts(crate):
    """For a crate that was published without its licence file."""
    named = set(re.split(r"[\s()/]+", crate["license"] or ""))
    if "Apache-2.0" in named:
        return [read(ROOT / "LICENSE-APACHE")]
    if "MIT" in named:
        holders = ", ".join(re.sub(r"\s*<.*>", "", author) for author in crate["authors"])
        notice = f"Copyright (c) {holders or 'the authors of ' + crate['name']}"
        return [re.sub("Copyright .*", lambda _: notice, read(ROOT / "LICENSE-MIT"), count=1)]
    if named <= NO_NOTICE:
        return []
    sys.exit(f"error: {crate['name']} has no licence file, and there is no standard text here for {crate['license']}")


def main(target, file):
    texts, lines = {}, []
    for crate in sorted(linked_crates(target), key=lambda crate: (crate["name"], crate["version"])):
        # Texts that differ only in their spacing are printed once.
        numbers = {texts.setdefault(tuple(text.split()), (len(texts) + 1, text))[0] for text in texts_of(crate)}
        lines.append(f"{crate['name']} {crate['version']}: {crate['license']} {sorted(numbers) or ''}".rstrip())
    numbered = [f"{f' [{number}] ':=^80}\n\n{text}" for number, text in texts.values()]
    parts = [INTRODUCTION.format(target=target), "\n".join(lines), *numbered]
    file.write_text("\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(sys.argv[1], Path(sys.argv[2]))
