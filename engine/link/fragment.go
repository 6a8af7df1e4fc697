package link

import (
	"compress/flate"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"io"
	"net/url"
	"strconv"
	"strings"
	"unicode"

	"shuffleboard/engine/input"
	"shuffleboard/engine/input/guess"
	"shuffleboard/engine/job"
)

// A fragment is "v1-", then the deflated payload in base64url, then a checksum of both in hexadecimal. The checksum
// also keeps it from ending in "-" or "_", which chat tools take for punctuation. The payload is the job's JSON and
// then each file's name and data, every piece after its length as a uvarint.

const checksumLength = 8

// Past this many bytes, the hardest compression takes long and shortens no link that people can still send.
const thoroughSize = 256 << 10

// Encode returns a link's fragment, without the "#". With data, it writes out every guess that can be made.
func Encode(p Playground) (string, error) {
	if err := checkUnpacked(0, p.Files); err != nil {
		return "", err
	}
	jobText := withGuesses(p).Compact()
	if err := checkStorable(jobText, p.Files); err != nil {
		return "", err
	}
	if err := checkUnpacked(len(jobText), p.Files); err != nil {
		return "", err
	}
	tag := fmt.Sprintf("v%d-", version)
	packed := &cappedBuffer{room: base64.RawURLEncoding.DecodedLen(MaxLength - len(tag) - checksumLength)}
	if err := pack(packed, jobText, p.Files); err != nil {
		return "", err
	}
	return seal(tag + base64.RawURLEncoding.EncodeToString(packed.data)), nil
}

func seal(text string) string { return fmt.Sprintf("%s%08x", text, crc32.ChecksumIEEE([]byte(text))) }

// settle returns the job's input with every guess written out. Data that cannot be read is shared as it is, because that
// is when people ask for help.
func settle(p Playground) job.Input {
	if p.Job.Program != nil || len(p.Files) > MaxFiles || len(p.Job.ValidateOnly("input")) > 0 {
		return p.Job.Input
	}
	decoded, err := input.DecodeAll(p.Job.Input, p.Files, 3*MaxUnpacked)
	if err != nil {
		return p.Job.Input
	}
	layout, err := guess.Settle(p.Job.Input, decoded)
	if err != nil {
		return p.Job.Input
	}
	return layout.Settings
}

func pack(w io.Writer, jobText []byte, files []input.File) error {
	level, size := flate.BestCompression, int64(0)
	for _, f := range files {
		if size += f.Size; size > thoroughSize {
			level = flate.DefaultCompression
		}
	}
	deflater, err := flate.NewWriterDict(w, level, []byte(dictionary))
	if err != nil {
		return err
	}
	if _, err := deflater.Write(appendPiece(nil, jobText)); err != nil {
		return err
	}
	// The data gets Huffman codes of its own. This also keeps the first block from being a stored one, into which
	// compress/flate copies the dictionary.
	if len(files) > 0 {
		if err := deflater.Flush(); err != nil {
			return err
		}
	}
	for _, f := range files {
		data, err := read(f, f.Size)
		if err != nil {
			return err
		}
		if _, err := deflater.Write(appendPiece(appendPiece(nil, []byte(f.Name)), data)); err != nil {
			return err
		}
	}
	return deflater.Close()
}

func appendPiece(payload, piece []byte) []byte {
	return append(binary.AppendUvarint(payload, uint64(len(piece))), piece...)
}

// cappedBuffer stops the compression of data as soon as it is too much for a link.
type cappedBuffer struct {
	data []byte
	room int
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	if b.room -= len(p); b.room < 0 {
		return 0, refuse(wouldBeTooLong.With(MaxLength))
	}
	b.data = append(b.data, p...)
	return len(p), nil
}

// checkUnpacked holds a job of some size and its files to MaxUnpacked.
func checkUnpacked(jobSize int, files []input.File) error {
	room := int64(MaxUnpacked - jobSize)
	for _, f := range files {
		size := f.Size
		if unpacker, err := gzip.NewReader(io.NewSectionReader(f.Data, 0, f.Size)); err == nil && size <= room {
			unpacked, _ := io.CopyN(io.Discard, unpacker, room+1) // A damaged file is the job's to report.
			size = max(size, unpacked)
		}
		if room -= size + int64(len(f.Name)); room < 0 {
			return refuse(tooMuchData.With(MaxUnpacked >> 20))
		}
	}
	return nil
}

// Decode reads a link or a bare fragment. It passes over what mail and chat add: line breaks, spaces, and
// punctuation around the link.
func Decode(text string) (Playground, error) {
	fragment := fragmentOf(text)
	if len(fragment) > maxReadLength {
		return Playground{}, refuse(tooLong.With(maxReadLength))
	}
	linkVersion, body, tagged := cutTag(fragment)
	switch {
	case fragment == "" || !tagged && !strings.Contains(text, "#"):
		return Playground{}, refuse(noFragment.With())
	case linkVersion > version:
		return Playground{}, refuse(newerLink.With(linkVersion, version))
	case len(body) < checksumLength || seal(fragment[:len(fragment)-checksumLength]) != fragment:
		return Playground{}, refuse(damagedLink.With())
	}
	packed := base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(body[:len(body)-checksumLength]))
	const lengths = (2*MaxFiles + 1) * binary.MaxVarintLen32
	payload, err := io.ReadAll(io.LimitReader(flate.NewReaderDict(packed, []byte(dictionary)), MaxUnpacked+lengths+1))
	switch {
	case err != nil:
		return Playground{}, refuse(damagedLink.With())
	case len(payload) > MaxUnpacked+lengths:
		return Playground{}, refuse(tooMuchData.With(MaxUnpacked >> 20))
	}
	return unpack(payload)
}

func fragmentOf(text string) string {
	if _, fragment, found := strings.Cut(text, "#"); found {
		text = fragment
	}
	// An address bar escapes the spaces of a link that was wrapped.
	if unescaped, err := url.PathUnescape(text); err == nil {
		text = unescaped
	}
	return strings.Trim(strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r)) {
			return r
		}
		return -1
	}, text), "-_")
}

func cutTag(fragment string) (version int, body string, ok bool) {
	tag, body, _ := strings.Cut(fragment, "-")
	digits, ok := strings.CutPrefix(tag, "v")
	version, err := strconv.Atoi(digits)
	if !ok || err != nil || version < 1 {
		return 0, "", false
	}
	return version, body, true
}

func unpack(payload []byte) (Playground, error) {
	var pieces [][]byte
	for len(payload) > 0 {
		length, size := binary.Uvarint(payload)
		if size <= 0 || length > uint64(len(payload)-size) {
			return Playground{}, refuse(damagedLink.With())
		}
		if len(pieces) > 2*MaxFiles {
			return Playground{}, refuse(tooManyFiles.With(MaxFiles))
		}
		end := size + int(length)
		pieces, payload = append(pieces, payload[size:end:end]), payload[end:]
	}
	if len(pieces)%2 != 1 {
		return Playground{}, refuse(damagedLink.With())
	}
	var files []input.File
	for i := 1; i < len(pieces); i += 2 {
		files = append(files, input.FromBytes(string(pieces[i]), pieces[i+1]))
	}
	if err := checkFiles(files); err != nil {
		return Playground{}, err
	}
	if err := checkUnpacked(len(pieces[0]), files); err != nil {
		return Playground{}, err
	}
	j, err := job.Parse(pieces[0])
	if err != nil {
		return Playground{}, err
	}
	p := Playground{Job: j, Files: files}
	markGuesses(p)
	return p, nil
}
