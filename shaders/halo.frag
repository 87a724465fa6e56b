// The halo: a wide blur at low resolution, run once across and once down.

const float NEAR_SPREAD = 1.1; // texels: the deviation of the bright core
const float FAR_SPREAD = 3.0;  // texels: the deviation of the skirt around it
const float FAR_SHARE = 0.4;   // of the core's height

uniform sampler2D source;
uniform vec4 sourceExtent; // dots
uniform float sourceLevel;
uniform vec4 extent;       // dots
uniform vec2 texelSize;    // dots
uniform vec2 direction;

out vec4 halo;

void main() {
    // Alpha adds up the weights.
    vec4 sum = vec4(0.0);
    for (int tap = -HALO_RADIUS; tap <= HALO_RADIUS; tap++) {
        vec2 at = extent.xy + (gl_FragCoord.xy + float(tap) * direction) * texelSize;
        vec2 place = (at - sourceExtent.xy) / (sourceExtent.zw - sourceExtent.xy);
        bool isInside = place == clamp(place, 0.0, 1.0);
        vec3 light = isInside ? textureLod(source, place, sourceLevel).rgb : vec3(0.0);
        vec2 spreads = float(tap) / vec2(NEAR_SPREAD, FAR_SPREAD);
        sum += vec4(light, 1.0) * dot(exp(-0.5 * spreads * spreads), vec2(1.0, FAR_SHARE));
    }
    halo = sum / sum.a;
}
