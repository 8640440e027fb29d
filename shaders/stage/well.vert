// Each well's danger and surge.
uniform vec2 lights[MAX_WELLS];

// In cells from the well's top left, y down.
out vec2 cell;
flat out vec3 cellPxAndLight;

const vec2 CENTRE = vec2(5.0, 9.3);
const vec2 HALF_SIZE = vec2(6.1, 11.8);

void main() {
  vec3 place = jfso_wells[gl_VertexID >> 2];
  cellPxAndLight = vec3(place.z, lights[gl_VertexID >> 2]);
  cell = CENTRE + quadCorner() * HALF_SIZE;
  gl_Position = clipPosition(place.xy + cell * place.z);
}
