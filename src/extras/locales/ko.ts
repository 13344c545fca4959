import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/ko.js';

provideTexts({ ko: game });
provideTexts({ ko: extras });
