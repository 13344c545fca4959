import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/ar.js';

provideTexts({ ar: game });
provideTexts({ ar: extras });
