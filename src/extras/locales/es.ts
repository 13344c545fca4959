import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/es.js';

provideTexts({ es: game });
provideTexts({ es: extras });
