// The practical floor: one filtered read for every pixel.

uniform sampler2D source;
in vec2 place;
out vec4 color;

void main() {
    color = texture(source, place);
}
