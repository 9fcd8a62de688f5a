package main

import (
	"cmp"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dsnet/compress/bzip2"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"
	"github.com/ulikunitz/xz"
	"github.com/urfave/cli/v2"
)

var exportFormats = []string{"tsv", "csv", "xlsx", "json", "table", "lmf", "ewn", "sqlite", "lexicon"}

var formatsByEnding = map[string]string{
	".csv": "csv", ".xlsx": "xlsx", ".json": "json", ".xml": "lmf", ".lmf": "lmf", ".ewn": "ewn",
	".db": "sqlite", ".db3": "sqlite", ".sqlite": "sqlite", ".sqlite3": "sqlite", ".lexicon": "lexicon",
}

// The endings of formats that rolenet does not write. Text may bear one of the
// first kind if the user says which text, but no program could open it under the second.
var (
	otherTextEndings = strings.Fields(`.jsonl .ndjson .jsonld .yaml .yml .toml .ttl .rdf .owl .nt .nq .n3 .html .htm .md .tex .rtf
		.sql .svg .dot .graphml .gexf .kif .conll .conllu .psv .fods`)
	otherBinaryEndings = strings.Fields(`.xls .xlsm .xlsb .xltx .ods .numbers .doc .docx .odt .pdf .png .jpg .parquet .pq .feather
		.arrow .avro .orc .rds .rda .rdata .sav .dta .pkl .pickle .npy .npz .h5 .hdf5 .mdb .accdb .duckdb
		.zip .tar .tgz .tbz2 .txz .7z .rar .br .lz .lzma .z`)
)

// A compressor returns a writer that compresses what it sends on to w.
type compressor func(w io.Writer) (io.WriteCloser, error)

var compressors = map[string]compressor{
	".gz":  func(w io.Writer) (io.WriteCloser, error) { return gzip.NewWriter(w), nil },
	".zst": func(w io.Writer) (io.WriteCloser, error) { return zstd.NewWriter(w) },
	".xz":  func(w io.Writer) (io.WriteCloser, error) { return xz.NewWriter(w) },
	".bz2": func(w io.Writer) (io.WriteCloser, error) { return bzip2.NewWriter(w, nil) },
	".lz4": func(w io.Writer) (io.WriteCloser, error) { return lz4.NewWriter(w), nil },
}

// exportFormat returns what --format and the name of the --output file ask for.
func exportFormat(c *cli.Context) (format string, compress compressor, err error) {
	name := strings.ToLower(c.String("output"))
	ending := filepath.Ext(name)
	if compress = compressors[ending]; compress != nil {
		ending = filepath.Ext(strings.TrimSuffix(name, ending))
	}
	given := strings.ToLower(c.String("format"))
	format = cmp.Or(given, formatsByEnding[ending], "tsv")
	switch {
	case !slices.Contains(exportFormats, format):
		err = usageError(c, "there is no format %q", format)
	case slices.Contains(otherBinaryEndings, ending), compressors[ending] != nil, given == "" && slices.Contains(otherTextEndings, ending):
		err = usageError(c, "rolenet writes no %s files: end the name in .tsv, .csv, .xlsx, .json, .xml, .ewn or .db", ending)
	case ending == ".xlsx" && format != "xlsx":
		err = usageError(c, "a .xlsx file cannot hold --format %s: give it another ending", format)
	case compress != nil && (format == "sqlite" || format == "xlsx"):
		err = usageError(c, "%s is not written compressed: drop %s from the name", format, filepath.Ext(name))
	}
	return format, compress, err
}
