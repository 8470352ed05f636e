// The page's tests share one server and one browser, since starting those costs more than most do.
import './magister.js';
import './sashay.js';
import './hand-over.js';
import './saved.js';
import './study.js';
import './workbench.js';
import './duel.js';
import './phone.js';
