// A video tape's faults, one scan line at a time. Lengths are in dots and times in ticks.

const float TAU = 6.2831853;

const int ROLL_CHANCE_EVERY = 120;
const int ROLL_TIME = 28;
const float ROLL_GAP = 0.06;         // of the height: the blank bar between two pictures

const int TRACKING_TIME = 420;       // for the band to cross the picture
const float TRACKING_HEIGHT = 0.09;  // of the height, either side of its middle
const float WAVE_LENGTH = 11.0;
const int WAVE_TIME = 40;
const float WAVE_EVERYWHERE = 0.08;  // of the band's push

const int BLEED_TAPS = 5;
const vec3 BLEED_SHARE = vec3(0.42, 0.08, 0.3); // of each colour; green carries most of the detail

const int NOISE_TIME = 2;            // that one pattern of noise stays
const float STREAK_LENGTH = 7.0;
const float EDGE_SKEW = 5.0;         // how far the outermost lines are torn sideways
const int NOISE_LINE_TIME = 90;      // that a noise line lives
const int NOISE_LINES = 2;
const float NOISE_LINE_DRIFT = 0.3;  // dots a tick
const float GRAIN_IN_THE_DARK = 0.3; // of the grain in full light
const float NOISE_LINE_GAPS = 0.4;   // of the noise's range: below this, a noise line is dark

// Each use of `hash` has a key of its own, below every row and column.
const int ROLL_KEY = -1, TEAR_KEY = -2, LINE_KEY = -3, STREAK_KEY = -1000;

uniform sampler2D source;
uniform ivec2 dotCount;
uniform vec3 tint;
uniform int tick;
uniform float aberration, bleed, comb, tracking, roll, fade, grain, edgeNoise, noiseLines;

out vec4 signal;

float cycle(int period) {
    return float(tick % period) / float(period);
}

// The row of the source that has rolled to `row`.
float rolled(float row) {
    bool rolls = hash(ivec3(ROLL_KEY, 0, tick / ROLL_CHANCE_EVERY)) < roll;
    int sinceStart = tick % ROLL_CHANCE_EVERY + ROLL_TIME - ROLL_CHANCE_EVERY;
    float progress = smoothstep(0.0, float(ROLL_TIME), float(sinceStart));
    float height = floor(float(dotCount.y) * (1.0 + ROLL_GAP));
    return rolls ? mod(row + floor(progress * height), height) : row;
}

float trackingPush(float row) {
    float middle = mix(1.0 + TRACKING_HEIGHT, -TRACKING_HEIGHT, cycle(TRACKING_TIME));
    float band = 1.0 - smoothstep(0.0, TRACKING_HEIGHT, abs(row / float(dotCount.y) - middle));
    float wave = sin(TAU * (row / WAVE_LENGTH + cycle(WAVE_TIME)));
    return tracking * max(band, WAVE_EVERYWHERE) * wave;
}

vec3 lightAt(vec2 at) {
    vec2 inside = clamp(min(at, vec2(dotCount) - at) + 0.5, 0.0, 1.0);
    return textureLod(source, at / vec2(dotCount), 0.0).rgb * inside.x * inside.y;
}

vec3 smeared(vec2 at) {
    vec2 apart = vec2(aberration, 0.0);
    vec3 sharp = vec3(lightAt(at - apart).r, lightAt(at).g, lightAt(at + apart).b);
    vec4 trail = vec4(0.0);
    for (int tap = 1; tap <= BLEED_TAPS; tap++) {
        float back = float(tap) / float(BLEED_TAPS);
        trail += vec4(lightAt(at - vec2(back * bleed, 0.0)), 1.0) * float(BLEED_TAPS + 1 - tap);
    }
    return mix(sharp, trail.rgb / trail.a, BLEED_SHARE * min(bleed, 1.0));
}

// Noise that is drawn out along its line.
float streaks(vec2 at, int moment) {
    float along = at.x / STREAK_LENGTH;
    ivec3 key = ivec3(STREAK_KEY - int(along), at.y, moment);
    return mix(hash(key), hash(key - ivec3(1, 0, 0)), fract(along));
}

// Returns up to 1 on a passing line of noise, which swells and dies as it drifts down.
float noiseLine(float row) {
    float strength = 0.0;
    for (int line = 0; line < NOISE_LINES; line++) {
        int time = tick + line * NOISE_LINE_TIME / NOISE_LINES;
        float age = float(time % NOISE_LINE_TIME);
        float start = hash(ivec3(LINE_KEY, line, time / NOISE_LINE_TIME)) * float(dotCount.y);
        float life = sin(0.5 * TAU * age / float(NOISE_LINE_TIME));
        strength += floor(row) == floor(start + age * NOISE_LINE_DRIFT) ? life : 0.0;
    }
    return strength;
}

void main() {
    vec2 at = gl_FragCoord.xy;
    int moment = tick / NOISE_TIME;
    float fromEdge = min(at.y, float(dotCount.y) - at.y);
    float nearEdge = max(edgeNoise - fromEdge, 0.0) / max(edgeNoise, 1.0);

    float tear = EDGE_SKEW * nearEdge * nearEdge * hash(ivec3(TEAR_KEY, at.y, moment));
    float push = trackingPush(at.y) + (int(at.y) % 2 == 0 ? comb : -comb) - tear;
    // The tape's own faults act on the signal, which is near the square root of the light.
    vec3 value = sqrt(tint * smeared(vec2(at.x + push, rolled(at.y))));

    value = mix(value, vec3(0.5), fade);
    vec3 grainShare = mix(vec3(GRAIN_IN_THE_DARK), vec3(1.0), value);
    value += grain * (hash(ivec3(at, moment)) - 0.5) * grainShare;
    float streak = streaks(at, moment);
    value = mix(value, vec3(streak * streak), nearEdge);
    value += noiseLines * noiseLine(at.y) * smoothstep(NOISE_LINE_GAPS, 1.0, streak);

    value = clamp(value, 0.0, 1.0);
    signal = vec4(value * value, 1.0);
}
