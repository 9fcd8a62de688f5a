package lsc

import "golang.org/x/sys/cpu"

//go:generate go run -C ../asm ./lsc -out ../lsc/avx2_amd64.s -stubs ../lsc/avx2_amd64.go -pkg lsc

func fastest() kernel {
	if cpu.X86.HasAVX2 && cpu.X86.HasFMA {
		return kernel{updateNounAVX2, updateVerbsAVX2}
	}
	return portable
}
