import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/fr.js';

provideTexts({ fr: game });
provideTexts({ fr: extras });
