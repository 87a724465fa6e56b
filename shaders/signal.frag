// The picture at one texel a dot, for the effects and the panel: pixelated, then with afterglow.

const int COARSEST = 4;        // doublings of a block's side, at full strength
const float BAND_WIDTH = 0.5;  // of the distance from one glitch band to the next
const float CREST_WIDTH = 0.1; // of a band's width: the part that is at full strength

uniform ivec2 dotCount;
uniform vec2 blockCount;
uniform float glitchStrength;
uniform float glitchFrequency; // bands per picture height
uniform float glitchPhase;     // bands
uniform sampler2D previous;
uniform float persistence;     // the share of the previous light that is left
uniform float afterglowFloor;  // light; taking this off as well lets afterglow reach true black

out vec4 signal;

// How many doublings the band asks for at a height, which runs from 0 to 1.
float coarseness(float height) {
    float fromCrest = abs(fract(height * glitchFrequency - glitchPhase) - 0.5);
    float band = 1.0 - smoothstep(CREST_WIDTH, 1.0, fromCrest / (0.5 * BAND_WIDTH));
    return glitchStrength * (float(COARSEST) + 0.5) * band;
}

// The largest block decides first, at its own centre, so that smaller ones nest inside it.
vec2 blockCenter(vec2 block) {
    for (int doublings = COARSEST; doublings > 0; doublings--) {
        float side = float(1 << doublings);
        vec2 center = (floor(block / side) + 0.5) * side;
        if (coarseness(center.y / blockCount.y) > float(doublings) - 0.5) {
            return center;
        }
    }
    return block + 0.5;
}

void main() {
#ifdef PIXELATED
    const float PAST_THE_SEAM = 0.01; // dots; an even block's centre lies between two
    vec2 blockSize = vec2(dotCount) / blockCount;
    vec2 source = blockCenter(floor(gl_FragCoord.xy / blockSize)) * blockSize + PAST_THE_SEAM;
    vec3 light = cellLight(min(ivec2(source), dotCount - 1));
#else
    vec3 light = cellLight(ivec2(gl_FragCoord.xy));
#endif
#ifdef AFTERGLOW
    vec3 previousLight = texelFetch(previous, ivec2(gl_FragCoord.xy), 0).rgb;
    light = max(light, persistence * previousLight - afterglowFloor);
#endif
    signal = vec4(light, 1.0);
}
