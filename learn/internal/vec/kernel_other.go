//go:build !amd64

package vec

var gather, scatter, dot, blend = gatherPortable, scatterPortable, dotPortable, blendPortable
