// The tube in pass 3: the vertical blur, at wherever the pixel falls between the samples.

uniform sampler2D scanLines; // from pass 2

float planeLight(int plane, vec2 sampleAt, vec4 weights) {
    ivec2 texel = ivec2(sampleAt) + ivec2(0, plane * (int(uniforms.dots.y) + 2));
    float left = dot(fetchLight(scanLines, texel), weights);
    float right = dot(fetchLight(scanLines, texel + ivec2(1, 0)), weights);
    return mix(left, right, fract(sampleAt.x));
}

vec3 tubeLight(vec2 at) {
    // Positions count from the centre of the border's first dot. Clamping repeats the dark border.
    const vec2 INSET = vec2(0.501 / float(SAMPLES_ACROSS), 0.001); // dots
    vec2 position = clamp(at + 0.5, INSET, uniforms.dots + 1.0 - INSET);
    vec2 sampleAt = vec2(position.x * float(SAMPLES_ACROSS) - 0.5, position.y);
    vec4 weights = blurWeights(DOWN, fract(position.y));
#ifdef MONOCHROME
    return vec3(planeLight(0, sampleAt, weights));
#else
    return vec3(planeLight(0, sampleAt, weights), planeLight(1, sampleAt, weights), planeLight(2, sampleAt, weights));
#endif
}

vec3 surfaceLight(vec2 at, vec2 footprint) {
#ifdef DISTANT
    vec3 mean = uniforms.spotMean * signalLight(at, footprint);
    return mix(tubeLight(at), mean, smoothstep(SHARP_FOOTPRINT, FLAT_FOOTPRINT, max(footprint.x, footprint.y)));
#else
    return tubeLight(at);
#endif
}
