// A ball darkens the floor out to this many radii from its centre.
const float kContactReach = 4.0;
