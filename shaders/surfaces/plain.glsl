// Square dots and nothing else.

vec3 surfaceLight(vec2 at, vec2 footprint) {
#ifdef WHOLE_PIXELS
    ivec2 place = ivec2(floor(at));
    ivec2 inside = clamp(place, ivec2(0), ivec2(uniforms.dots) - 1);
    return place == inside ? texelFetch(signal, inside, 0).rgb : vec3(0.0);
#else
    return signalLight(at, footprint);
#endif
}
