// The tube in pass 3: the vertical blur, at wherever the pixel falls between the samples.

// These come from pass 2. One phosphor has only the first.
uniform sampler2D redLines, greenLines, blueLines;

// In dots. Reads stay just inside the middle of the outermost columns, and inside the last row.
const vec2 INSET = vec2(0.501 / float(SAMPLES_ACROSS), 0.001);

float blurDown(sampler2D scanLines, vec2 position, vec4 weights) {
#ifdef WARPED
    float column = position.x * float(SAMPLES_ACROSS) - 0.5;
    ivec2 texel = ivec2(column, position.y);
    float left = dot(fetchLight(scanLines, texel), weights);
    float right = dot(fetchLight(scanLines, texel + ivec2(1, 0)), weights);
    return mix(left, right, fract(column));
#else
    // A flat picture's scan lines have a column for each column of pixels.
    return dot(fetchLight(scanLines, ivec2(gl_FragCoord.x, position.y)), weights);
#endif
}

vec3 tubeLight(vec2 at) {
    // Positions count from the centre of the border's first dot. Clamping repeats the dark border.
    vec2 position = clamp(at + 0.5, INSET, uniforms.dots + 1.0 - INSET);
    vec4 weights = blurWeights(DOWN, fract(position.y));
    float red = blurDown(redLines, position, weights);
#ifdef MONOCHROME
    return vec3(red);
#else
    float green = blurDown(greenLines, position, weights);
    float blue = blurDown(blueLines, position, weights);
    return vec3(red, green, blue);
#endif
}

vec3 surfaceLight(vec2 at, vec2 footprint) {
#ifdef DISTANT
    vec3 mean = uniforms.spotMean * signalLight(at, footprint);
    float flatness = smoothstep(SHARP_FOOTPRINT, FLAT_FOOTPRINT, max(footprint.x, footprint.y));
    return mix(tubeLight(at), mean, flatness);
#else
    return tubeLight(at);
#endif
}
