// Pass 2: the horizontal blur, from the centre of one dot to the next in SAMPLES_ACROSS steps.
//
// A texel holds all that lies between the centres of two scan lines: the upper one's inner and
// outer samples, then the lower one's outer and inner. So pass 3 finds its taps in one place.

uniform sampler2D spots;

out vec4 samples;

// The inner and the outer sample of one scan line.
vec2 blurred(ivec2 left, vec4 weights) {
    vec4 first = fetchLight(spots, left);
    vec4 second = fetchLight(spots, left + ivec2(1, 0));
    return weights.x * first.xy + weights.y * first.zw + weights.z * second.zw + weights.w * second.xy;
}

void main() {
    float across = gl_FragCoord.x / float(SAMPLES_ACROSS);
    ivec2 left = ivec2(across, gl_FragCoord.y);
    vec4 weights = blurWeights(ACROSS, fract(across));
    samples = encodeLight(vec4(blurred(left, weights), blurred(left + ivec2(0, 1), weights).yx));
}
