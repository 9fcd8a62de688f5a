//go:build !amd64

package lsc

func fastest() kernel { return portable }
