// The plain pipeline's second and third passes: five taps, a pixel apart.

const vec3 WEIGHTS = vec3(6.0, 4.0, 1.0) / 16.0; // from the middle outwards

uniform sampler2D source;
uniform vec2 stride; // one pixel
uniform vec3 tint;
in vec2 place;
out vec4 color;

vec3 lightAt(float taps) {
    return texture(source, place + taps * stride).CHANNELS;
}

vec3 pair(float taps) {
    return lightAt(-taps) + lightAt(taps);
}

void main() {
    color = vec4(tint * (WEIGHTS.x * lightAt(0.0) + WEIGHTS.y * pair(1.0) + WEIGHTS.z * pair(2.0)), 1.0);
}
