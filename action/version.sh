#!/usr/bin/env bash
# Usage: version.sh < Cargo.toml
# Prints the package's version. A runner that only plays has no cargo to ask.
sed -n '/^version = /{s/[^"]*"//;s/".*//p;q;}'
