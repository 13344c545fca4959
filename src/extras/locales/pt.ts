import '../../index.js';
import { provideTexts } from '../provide.js';
import { extras, game } from '../translations/pt.js';

provideTexts({ pt: game });
provideTexts({ pt: extras });
