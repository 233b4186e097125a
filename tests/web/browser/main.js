// All the tests share one process, and so one Chromium. `TURBINE` is the path of the binary.

import './games.js';
import './moves.js';
import './engine.js';
import './records.js';
import './keeping.js';
import './lessons.js';
