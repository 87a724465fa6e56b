// The picture at one texel a dot, seen from any distance.

uniform sampler2D signal;

// Dots are crisp squares with edges a pixel wide. From further off they are smoothly filtered.
vec3 signalLight(vec2 at, vec2 footprint) {
    vec2 edge = floor(at + 0.5);
    vec2 crisp = edge + clamp((at - edge) / min(footprint, 1.0), -0.5, 0.5);
    vec2 inside = clamp(min(at, uniforms.dots - at) / footprint + 0.5, 0.0, 1.0);
#ifdef DISTANT
    float level = log2(max(1.0, max(footprint.x, footprint.y)));
#else
    const float level = 0.0;
#endif
    return textureLod(signal, crisp / uniforms.dots, level).rgb * inside.x * inside.y;
}
