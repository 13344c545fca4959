import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/tr.js';

provideTexts({ tr: game });
provideTexts({ tr: extras });
