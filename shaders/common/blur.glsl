// The five-tap blur, the same across as down.
//
// Along either axis a dot has four samples: outer, inner, inner, outer. Between the centres of
// two dots, then, only four values matter, and the five taps fold into one weight for each.

const int ACROSS = 0, DOWN = 1; // rows of the table

uniform sampler2D blurTable; // `blur.rs` fills it

// The weights of the first dot's inner and outer samples, then the second's outer and inner.
// `along` runs from 0 at the first dot's centre to 1 at the second's.
vec4 blurWeights(int axis, float along) {
    return fetchLight(blurTable, ivec2(along * float(BLUR_STEPS), axis));
}
