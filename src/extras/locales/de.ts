import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/de.js';

provideTexts({ de: game });
provideTexts({ de: extras });
