import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/ru.js';

provideTexts({ ru: game });
provideTexts({ ru: extras });
