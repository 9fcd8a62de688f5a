VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
BUILD   = CGO_ENABLED=0 go build -ldflags '-s -w -X rolenet/kb/store.Version=$(VERSION)'
TARGETS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
PYTHON  ?= python3
PREFIX  ?= /usr/local
SUDO    = $(if $(filter 0,$(shell id -u)),,sudo)

# Go knows when the binary is up to date, and Make does not.
.PHONY: run rolenet test train lint check-wn install dist clean

run: rolenet.db
	./rolenet show drink

rolenet:
	$(BUILD) -o $@ ./cmd/rolenet

# Status 3 says that no wordnet was found. Installing one helps only if no
# variable points elsewhere.
rolenet.db: | rolenet
	@./rolenet build || { \
		[ $$? = 3 ] && [ -z "$$WNSEARCHDIR$$WNHOME" ] && command -v apt-get >/dev/null && \
		echo "installing Debian's wordnet-base" && \
		{ $(SUDO) apt-get update -qq; $(SUDO) apt-get install -y -qq --no-install-recommends wordnet-base; } && \
		./rolenet build; }

# Another seed tries the property tests on other cases.
RAPID_SEED ?= 1
test:
	RAPID_SEED=$(RAPID_SEED) go test ./...

# Refits the built-in weights to the labels. It needs WordNet 3.0's database files.
train:
	go run ./learn/internal/model/train
	mkdir -p .cache && rm -f .cache/train.db
	go run ./cmd/rolenet build --db .cache/train.db
	go run ./learn/internal/model/train -score .cache/train.db
	rm .cache/train.db

lint:
	golangci-lint run ./...
	cd learn/internal/asm && golangci-lint run ./...

# Needs a Python with wn. `make check-wn CHECK=--help` tells how to check real wordnets.
check-wn: rolenet
	$(PYTHON) testdata/check_wn.py $(CHECK)

# `make bench BENCH=-h` lists the inputs and sections, as in BENCH='-input starter build views'.
.PHONY: bench
bench: rolenet
	go run ./cmd/rolenet/bench -python '$(PYTHON)' $(BENCH)

install: rolenet
	mkdir -p '$(DESTDIR)$(PREFIX)/bin'
	install rolenet '$(DESTDIR)$(PREFIX)/bin/rolenet'

dist:
	rm -rf dist
	set -e; for target in $(TARGETS); do \
		name=rolenet-$(VERSION)-$$target; \
		mkdir -p dist/$$name; \
		GOOS=$${target%-*} GOARCH=$${target#*-} $(BUILD) -trimpath -o dist/$$name/ ./cmd/rolenet; \
		cp -R README.md LICENSE docs dist/$$name; \
		case $$target in \
			windows-*) (cd dist; zip -qr $$name.zip $$name);; \
			*) tar -C dist -czf dist/$$name.tar.gz $$name;; \
		esac; \
		rm -r dist/$$name; \
	done
	cd dist && $(if $(shell command -v sha256sum),sha256sum,shasum -a 256) rolenet-* > SHA256SUMS

# The database stays: it may hold a reviewer's decisions.
clean:
	rm -rf rolenet dist
