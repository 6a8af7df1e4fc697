package library

import (
	"archive/zip"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"compress/zlib"
	"errors"
	"io"
	"unicode/utf8"

	"shuffleboard/engine/java/vm"
)

// unpacker is the inside of an InflaterInputStream.
type unpacker struct {
	state
	io.Reader
	bytes int
	// entries are those of a zip archive that are still to come.
	entries []*zip.File
}

func (u *unpacker) Holds(func(value)) int { return u.bytes }

func startUnpacking(m machine, a []value) value {
	const stateBytes = 40 << 10
	m.Allocate(stateBytes)
	packed, isGzip := a[0].Bytes(), a[1].N != 0
	u := &unpacker{bytes: len(packed) + stateBytes}
	var err error
	if isGzip {
		u.Reader, err = gzip.NewReader(bytes.NewReader(packed))
	} else {
		u.Reader, err = zlib.NewReader(bytes.NewReader(packed))
	}
	switch {
	case err == nil:
	case len(packed) < 2 || isGzip && bytes.HasPrefix(packed, []byte("\x1f\x8b\x08")):
		m.ThrowVague(endOfFile)
	case isGzip:
		m.Throw(zipException, "Not in GZIP format")
	default:
		m.Throw(zipException, "incorrect header check")
	}
	return value{Ref: u}
}

// openArchive gives no entries for what does not begin with one, as Java does.
func openArchive(m machine, a []value) value {
	// Each entry takes a few dozen bytes of the archive, and a few hundred here.
	const stateBytes, growth = 40 << 10, 8
	packed := a[0].Bytes()
	u := &unpacker{bytes: stateBytes + growth*len(packed)}
	m.Allocate(u.bytes)
	if bytes.HasPrefix(packed, []byte("PK\x03\x04")) {
		archive, err := zip.NewReader(bytes.NewReader(packed), int64(len(packed)))
		if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
			m.Unsupported("ZipInputStream (" + err.Error() + ")")
		}
		u.entries = archive.File
	}
	return value{Ref: u}
}

func nextEntry(m machine, a []value) value {
	const setUpSteps = 10_000
	u := a[0].Ref.(*unpacker)
	if len(u.entries) == 0 {
		return value{}
	}
	m.Spend(setUpSteps)
	entry := u.entries[0]
	u.entries = u.entries[1:]
	if !utf8.ValidString(entry.Name) {
		m.ThrowVague(illegalArgument)
	}
	var err error
	if u.Reader, err = entry.Open(); err != nil {
		m.ThrowVague(zipException)
	}
	return vm.OfString(entry.Name)
}

func unpack(m machine, a []value) value {
	room := window(m, a[1:])
	n, err := io.ReadAtLeast(a[0].Ref.(*unpacker), room, min(len(room), 1))
	damage, isBzip2 := errors.AsType[bzip2.StructuralError](err)
	switch {
	case isBzip2:
		m.Throw(ioException, "%s", damage.Error())
	case err == nil || errors.Is(err, io.EOF):
	case errors.Is(err, gzip.ErrHeader):
		// Java ignores what follows the last member.
		err = io.EOF
	case errors.Is(err, io.ErrUnexpectedEOF):
		m.Throw(endOfFile, "Unexpected end of ZLIB input stream")
	case errors.Is(err, gzip.ErrChecksum):
		m.Throw(zipException, "Corrupt GZIP trailer")
	default:
		m.ThrowVague(zipException)
	}
	return readCount(m, room, n, err)
}

func pack(m machine, a []value) value {
	const stateBytes, setUpSteps = 1 << 20, 10_000
	plain := window(m, a)
	m.Occupy(stateBytes + len(plain))
	m.Spend(setUpSteps + len(plain))
	var packed bytes.Buffer
	var writer io.WriteCloser = zlib.NewWriter(&packed)
	if a[3].N != 0 {
		writer = gzip.NewWriter(&packed)
	}
	// Writing to memory cannot fail.
	_, _ = writer.Write(plain)
	_ = writer.Close()
	return m.OfBytes(packed.Bytes())
}

var _ = addNatives(map[string]vm.Native{
	"java.util.zip.InflaterInputStream.start":  startUnpacking,
	"java.util.zip.InflaterInputStream.unpack": unpack,
	"java.util.zip.DeflaterOutputStream.pack":  pack,
	"java.util.zip.ZipInputStream.open":        openArchive,
	"java.util.zip.ZipInputStream.advance":     nextEntry,
	"java.util.zip.InflaterInputStream.startBzip2": func(m machine, a []value) value {
		const stateBytes = 4 << 20
		m.Allocate(stateBytes)
		return value{Ref: &unpacker{Reader: bzip2.NewReader(bytes.NewReader(a[0].Bytes())), bytes: len(a[0].Bytes()) + stateBytes}}
	},
	"java.util.zip.DeflaterOutputStream.packBzip2": func(m machine, a []value) value {
		const stepsPerByte = 20
		plain := window(m, a)
		m.Occupy(2 * len(plain))
		m.Spend(stepsPerByte * len(plain))
		return m.OfBytes(packBzip2(plain))
	},
})
