// Every pass draws rectangles of the picture: all of it, or only what has changed.

in vec2 corner; // dots

uniform vec4 extent; // dots: the point at the viewport's first corner, then at the opposite one

void main() {
#ifdef PASSES_UNIFORMS_ON
    uniforms = uploaded;
#endif
    gl_Position = vec4(2.0 * (corner - extent.xy) / (extent.zw - extent.xy) - 1.0, 0.0, 1.0);
}
