package learn

import (
	"context"

	"rolenet/learn/senses"
	"rolenet/learn/sparse"
)

func (j *job) byContext(ctx context.Context) (sparse.Matrix, error) {
	return senses.ByClasses(ctx, j.Graph, j.sample.Words, j.model)
}
