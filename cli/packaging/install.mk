# Installing and packaging (docs/guide/installing.md). The top Makefile includes this.

PREFIX ?= /usr/local
VERSION := $(shell sed -n 's/.*define KATACHI_VERSION "\(.*\)"/\1/p' runtime/base/common.h)
SONAME := libkatachi.so.0
PACKAGING := cli/packaging
ROOT = $(DESTDIR)$(PREFIX)
# The real program and library lie here, beside the standard database, which is how they find it.
PRIVATE = $(ROOT)/lib/katachi
VIM = $(ROOT)/share/vim/vimfiles

.PHONY: libraries install uninstall dist deb FORCE

libraries: $(BUILD)/$(SONAME) $(BUILD)/libkatachi.a

API_OBJECTS := $(call objects,$(wildcard runtime/api/*.c) compiler/katachi_compile.c)
PLACE_shared = -DSHARED_LIBRARY
PLACE_static = -DINSTALLED_DATABASE='"$(PREFIX)/lib/katachi/standard.kdb"'

# It changes only with PREFIX.
$(BUILD)/prefix: FORCE
	@mkdir -p $(@D)
	@echo '$(PREFIX)' | cmp -s - $@ || echo '$(PREFIX)' >$@

$(BUILD)/standard-static.o $(BUILD)/standard-shared.o: $(BUILD)/standard-%.o: runtime/db/standard.c $(BUILD)/prefix
	$(CC) $(ALL_CFLAGS) $(PLACE_$*) -c -o $@ $<

# One object of only what the public functions need, with every other name hidden.
$(BUILD)/libkatachi-static.o $(BUILD)/libkatachi-shared.o: $(BUILD)/libkatachi-%.o: $(BUILD)/standard-%.o $(API_OBJECTS) $(BUILD)/internal.a
	$(LD) -r -o $@ $^
	objcopy --localize-hidden $@

$(BUILD)/libkatachi.a: $(BUILD)/libkatachi-static.o
	rm -f $@
	$(AR) rcsD $@ $<

$(BUILD)/$(SONAME): $(BUILD)/libkatachi-shared.o
	$(CC) $(CFLAGS) $(LDFLAGS) -pthread -shared -Wl,-soname,$(SONAME),--as-needed,-z,defs -o $@ $< $(LIBS)

$(BUILD)/katachi.1: $(BUILD)/katachi $(PACKAGING)/manual-page
	$(PACKAGING)/manual-page $< >$@

install: all libraries $(BUILD)/katachi.1
	install -D -m 755 -t "$(PRIVATE)" $(EXECUTABLES)
	install -m 644 $(STANDARD) $(BUILD)/$(SONAME) "$(PRIVATE)"
	install -m 644 $(BUILD)/libkatachi.a "$(ROOT)/lib"
	install -d "$(ROOT)/bin"
	ln -sf ../lib/katachi/katachi "$(ROOT)/bin/katachi"
	ln -sf katachi/$(SONAME) "$(ROOT)/lib/$(SONAME)"
	ln -sf $(SONAME) "$(ROOT)/lib/libkatachi.so"
	install -D -m 644 runtime/katachi.h "$(ROOT)/include/katachi.h"
	sed 's|@PREFIX@|$(PREFIX)|; s|@VERSION@|$(VERSION)|; s|@LIBS@|$(LIBS)|' $(PACKAGING)/katachi.pc.in | \
		install -D -m 644 /dev/stdin "$(ROOT)/lib/pkgconfig/katachi.pc"
	install -D -m 644 $(BUILD)/katachi.1 "$(ROOT)/share/man/man1/katachi.1"
	sed 1d $(PACKAGING)/completion.bash | install -D -m 644 /dev/stdin "$(ROOT)/share/bash-completion/completions/katachi"
	install -D -m 644 $(PACKAGING)/vim/syntax/katachi.vim "$(VIM)/syntax/katachi.vim"
	install -D -m 644 $(PACKAGING)/vim/ftdetect/katachi.vim "$(VIM)/ftdetect/katachi.vim"
	install -D -m 644 -t "$(ROOT)/share/katachi/vscode" $(PACKAGING)/vscode/*
	find $(KNOWLEDGE) -type f -exec install -D -m 644 {} "$(ROOT)/share/katachi/{}" \;
	find README.md docs -type f -exec install -D -m 644 {} "$(ROOT)/share/doc/katachi/{}" \;

uninstall:
	rm -f $(foreach file,bin/katachi include/katachi.h lib/$(SONAME) lib/libkatachi.so \
		lib/libkatachi.a lib/pkgconfig/katachi.pc share/man/man1/katachi.1 \
		share/bash-completion/completions/katachi,"$(ROOT)/$(file)")
	rm -f "$(VIM)/syntax/katachi.vim" "$(VIM)/ftdetect/katachi.vim"
	rm -rf "$(PRIVATE)" "$(ROOT)/share/katachi" "$(ROOT)/share/doc/katachi"

dist:
	@mkdir -p $(BUILD)
	git archive --prefix=katachi-$(VERSION)/ -o $(BUILD)/katachi-$(VERSION).tar.gz HEAD

deb: all libraries $(BUILD)/katachi.1
	rm -rf $(BUILD)/deb
	$(MAKE) install PREFIX=/usr DESTDIR=$(BUILD)/deb/debian/katachi
	$(PACKAGING)/debian-package $(BUILD)/deb $(VERSION) $(BUILD)
