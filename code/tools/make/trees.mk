# Builds the native tree and the browser's side by side, since each has long
# jobs that leave cores idle. The Makefile calls it with `generated`, the native
# tree's target.

build := sh code/tools/make/cmake_tree.sh

.PHONY: both native wasm
.SILENT:

both: native wasm

native: | build/native/Makefile
	$(build) native $(generated)

wasm: | build/native/Makefile
	$(build) wasm web

# Configuring downloads doctest if need be, and the page's compiler packs it.
build/native/Makefile:
	$(build) native
