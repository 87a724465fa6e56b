// The tube in pass 3: the vertical blur, at wherever the pixel falls between the samples.

uniform sampler2D lines; // from pass 2
uniform float spotMean;

float planeLight(int plane, vec2 sampleAt, vec4 weights) {
    ivec2 texel = ivec2(sampleAt) + ivec2(0, plane * (dotCount.y + 2));
    float left = dot(fetchStored(lines, texel), weights);
    float right = dot(fetchStored(lines, texel + ivec2(1, 0)), weights);
    return mix(left, right, fract(sampleAt.x));
}

vec3 tubeLight(vec2 at, vec2 footprint) {
    // From the centre of the border's first dot.
    vec2 position = clamp(at + 0.5, vec2(0.0), vec2(dotCount) + 1.0 - 1.0 / float(SAMPLES_ACROSS));
    vec2 sampleAt = vec2(max(position.x * float(SAMPLES_ACROSS) - 0.5, 0.0), position.y);
    vec4 weights = blurWeights(fract(position.y), footprint.y);
#ifdef MONOCHROME
    return vec3(planeLight(0, sampleAt, weights));
#else
    return vec3(planeLight(0, sampleAt, weights), planeLight(1, sampleAt, weights), planeLight(2, sampleAt, weights));
#endif
}

vec3 surfaceLight(vec2 at, vec2 footprint) {
#ifdef DISTANT
    vec3 mean = spotMean * signalLight(at, footprint);
    return mix(mean, tubeLight(at, footprint), detail(max(footprint.x, footprint.y)));
#else
    return tubeLight(at, footprint);
#endif
}
