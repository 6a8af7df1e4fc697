package partition

import (
	"context"
	"slices"
)

// Salted returns a function that gives the partition, among n, of a row's key with a salt. p must be another system's
// partitioner, and must have placed every key without one. The function is nil if ctx has ended.
func Salted(ctx context.Context, p Partitioner, in *Input, n int) func(row, salt int) int32 {
	f := *p.(*foreign) //nolint:forcetypeassert // That is the contract.
	if f.WithSalt != nil {
		hashed, err := f.hashes(ctx, in)
		if err != nil {
			return nil
		}
		return func(row, salt int) int32 { return f.Place(f.WithSalt(hashed.values[row], salt), n, nil) }
	}
	var current int
	f.System = f.Salted(f.spec.Kind, &current)
	values, key := slices.Clone(f.blank), in.Table.Key()
	return func(row, salt int) int32 {
		current = salt
		hash, _ := f.hash(values, key, row, nil)
		return f.Place(hash, n, nil)
	}
}
