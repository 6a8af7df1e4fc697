//go:build !linux

package collector

import "context"

// fetchPages only has something to do on Linux.
func fetchPages(context.Context, uint64) {}
