// Pass 1: each dot becomes a spot of light, sampled 4x4.
//
// A spot is symmetric, so its sixteen samples have four values, and they fit in one texel.
// The target has a dark border of one dot, and a plane for each colour that the tube has.

uniform ivec2 dotCount;
uniform int plane;
uniform vec4 spot; // the inner column's inner and outer row, then the outer column's

#ifdef FROM_SIGNAL
uniform sampler2D signal;
#endif

out vec4 samples;

void main() {
    ivec2 place = ivec2(gl_FragCoord.xy) - ivec2(0, plane * (dotCount.y + 2)) - 1;
    ivec2 inside = clamp(place, ivec2(0), dotCount - 1);
#ifdef FROM_SIGNAL
    vec3 light = texelFetch(signal, inside, 0).rgb;
#else
    vec3 light = cellLight(inside);
#endif
    samples = encodeLight(place == inside ? light[plane] * spot : vec4(0.0));
}
