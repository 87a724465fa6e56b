// Pass 1: the light of each dot, inside a dark border of one dot.
//
// Every dot's spot has the same shape, so only its light is stored. Pass 2 applies the shape.

uniform ivec2 dotCount;

#ifdef FROM_SIGNAL
uniform sampler2D signal;
#endif

out vec4 encoded;

void main() {
    ivec2 place = ivec2(gl_FragCoord.xy) - 1;
    ivec2 inside = clamp(place, ivec2(0), dotCount - 1);
#ifdef FROM_SIGNAL
    vec3 light = texelFetch(signal, inside, 0).rgb;
#else
    vec3 light = cellLight(inside);
#endif
    encoded = encodeLight(place == inside ? vec4(light, 0.0) : vec4(0.0));
}
