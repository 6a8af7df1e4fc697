# `make run` and `make build` need only Go. The other targets find or install what they need through .ci/need.

PORT    ?= 8000
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
# BENCH holds flags for `make bench`; `make bench BENCH=-help` lists them.
BENCH   ?=

profile  := cmd/worker/default.pgo
embedded := cmd/shuffleboard/embedded/site

.PHONY: run build site test test-native test-wasm test-browser test-hadoop lint bench profile dist clean
.NOTPARALLEL:

run:
	go run ./cmd/build -version '$(VERSION)' -serve 127.0.0.1:$(PORT)

build: site
	CGO_ENABLED=0 go build -trimpath -pgo $(profile) -ldflags '-X main.version=$(VERSION)' -o bin/ ./cmd/shuffleboard

# The command embeds its copy of the site, for `shuffleboard serve`.
site:
	go run ./cmd/build -version '$(VERSION)' -o dist/site
	rm -rf $(embedded)
	cp -R dist/site $(embedded)

test: test-native test-wasm test-browser

test-native:
	go test $$(go list ./... | grep -v /app/e2e)

# Go's wasm runtime has only a few kilobytes for arguments and environment together, so it gets a bare PATH.
# The tests are polished as the site's WebAssembly is.
test-wasm:
	go build -o .cache/polish ./cmd/build/polish/apply
	node=$$(.ci/need node) && GOOS=js GOARCH=wasm go test -timeout 30m ./engine/... \
		-exec "env -i 'PATH=$$(dirname "$$node"):/usr/bin:/bin' '$(CURDIR)/.cache/polish' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'"

test-browser:
	.ci/need npm >/dev/null
	chrome=$$(.ci/need chrome) && CHROME=$$chrome go test -count=1 -timeout 30m ./app/e2e/...

test-hadoop:
	.ci/need python >/dev/null
	.ci/with-hadoop go test -tags hadoop -count=1 -timeout 60m \
		$$(grep -rlE --include='*_test.go' '^//go:build (.* )?hadoop' app cmd engine | sed 's|^|./|; s|/[^/]*$$||' | sort -u)

lint:
	lint=$$(go tool -modfile=tools.mod -n golangci-lint) && "$$lint" run ./... && GOOS=js GOARCH=wasm "$$lint" run ./...

bench: build
	.ci/need npm >/dev/null
	chrome=$$(.ci/need chrome) && CHROME=$$chrome .ci/with-hadoop go run ./cmd/bench $(BENCH)

# Go inlines the calls that this profile shows to be hot. Renew it after reworking the engine's inner loops.
profile:
	go test -trimpath ./cmd/bench -run '^$$' -bench Engine -benchtime 4s -cpuprofile $(profile)
	rm bench.test

dist: site
	go run ./cmd/dist -version '$(VERSION)'

clean:
	rm -rf bin dist $(embedded)
