// Where the well's top left is, and a cell's size, in pixels.
uniform vec3 place;

// In cells from the well's top left, y down.
out vec2 cell;

const vec2 CENTRE = vec2(5.0, 9.3);
const vec2 HALF_SIZE = vec2(6.1, 11.8);

void main() {
  cell = CENTRE + quadCorner() * HALF_SIZE;
  gl_Position = clipPosition(place.xy + cell * place.z);
}
