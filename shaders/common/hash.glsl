// Noise from whole numbers, which stay exact however long the game has run.

// Large odd numbers with their bits well mixed.
const uvec3 STRIDES = uvec3(0x9E3779B1u, 0x85EBCA77u, 0xC2B2AE3Du);

// Returns a number from 0 to 1. The numbers of any two keys are unrelated.
float hash(ivec3 key) {
    uvec3 spread = uvec3(key) * STRIDES;
    uint bits = spread.x + spread.y + spread.z;
    bits = (bits ^ (bits >> 15)) * STRIDES.y;
    bits = (bits ^ (bits >> 13)) * STRIDES.z;
    return float(bits >> 8) / float(1 << 24);
}
