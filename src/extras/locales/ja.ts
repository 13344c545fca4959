import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/ja.js';

provideTexts({ ja: game });
provideTexts({ ja: extras });
