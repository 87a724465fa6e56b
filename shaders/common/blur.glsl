// The five-tap blur, the same across as down.
//
// Along either axis a dot has four samples: outer, inner, inner, outer. Between the centres of
// two dots, then, only four values matter, and the taps fold into one weight for each.

const float SAMPLE_PITCH = 0.25;         // dots
const float REACH = 2.5 * SAMPLE_PITCH;  // dots, so five samples are ever in reach

// Close to a Gaussian with a deviation of 0.15 dots. At this power it also lets through none of
// the samples' pattern at three cycles a dot, which would beat with the pixels.
vec4 bell(vec4 offset) {
    vec4 base = max(1.0 - offset * offset / (REACH * REACH), 0.0);
    vec4 square = base * base;
    return base * square * square * square;
}

// The weights of the first dot's inner and outer samples, then the second's outer and inner.
// `along` runs from 0 at the first dot's centre to 1 at the second's.
vec4 sharpWeights(float along) {
    vec4 weights = bell(along - SAMPLE_PITCH * vec4(0.5, 1.5, 2.5, 3.5));
    // The nearer dot's other two samples lie behind its centre.
    vec2 behind = bell(min(along, 1.0 - along) + SAMPLE_PITCH * vec4(0.5, 1.5, 0.0, 0.0)).xy;
    weights += along < 0.5 ? vec4(behind, 0.0, 0.0) : vec4(0.0, 0.0, behind.yx);
    return weights / dot(weights, vec4(1.0));
}

// How much of the dots' structure can show, when a pixel spans `footprint` dots.
float detail(float footprint) {
    const float ALL_SHOWS = 1.0 / 3.0;  // dots a pixel
    const float NONE_SHOWS = 1.0 / 2.0; // dots a pixel
    return 1.0 - smoothstep(ALL_SHOWS, NONE_SHOWS, footprint);
}

// With too few pixels, each dot fades to its mean over its own square.
vec4 blurWeights(float along, float footprint) {
    float second = clamp((along - 0.5) / footprint + 0.5, 0.0, 1.0);
    vec4 means = 0.5 * vec4(vec2(1.0 - second), vec2(second));
    return mix(means, sharpWeights(along), detail(footprint));
}
