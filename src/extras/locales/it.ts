import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/it.js';

provideTexts({ it: game });
provideTexts({ it: extras });
