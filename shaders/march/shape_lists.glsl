// Steps through the rows of a sculpt's shapes. `sculpt` must be declared before this file.
#include "shape_table.glsl"

void findLists() {}

struct Cursor {
    int row;
    int end;
};

Cursor startOf(int list) {
    int first = list < kParentForms ? sculpt.firstShape : sculpt.parentFirstShape;
    ivec4 counts =
        ivec4(sculpt.formCount, sculpt.shapeCount, sculpt.parentFormCount, sculpt.parentShapeCount);
    return Cursor(first, first + counts[list]);
}

bool hasShape(Cursor cursor) { return cursor.row < cursor.end; }

int rowAt(Cursor cursor) { return cursor.row; }

void advance(inout Cursor cursor, Beam beam, inout Probe solid) { cursor.row++; }
