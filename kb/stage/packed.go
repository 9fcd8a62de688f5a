package stage

import "rolenet/kb/store"

// PackedKeys returns the key of each packed part that the file has.
func PackedKeys(tx *store.Tx) (map[string]string, error) {
	keys := map[string]string{}
	var part, key string
	return keys, tx.Scan([]any{&part, &key}, func() { keys[part] = key }, `SELECT part, key FROM _packed`)
}

// Packed returns a part's data.
func Packed(tx *store.Tx, part string) ([]byte, error) {
	return store.Get[[]byte](tx, `SELECT data FROM _packed WHERE part = ?`, part)
}

// PutPacked stores a part.
func PutPacked(tx *store.Tx, part, key string, data []byte) error {
	return tx.Exec(`REPLACE INTO _packed VALUES (?, ?, ?)`, part, key, data)
}

// KeepPacked removes the other parts that follow from the counts.
func KeepPacked(tx *store.Tx, parts []string) error {
	return tx.Exec(`DELETE FROM _packed WHERE part GLOB 'counts*' AND part NOT IN (SELECT value FROM json_each(?))`, store.List(parts))
}
