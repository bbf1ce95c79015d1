import { switchLanguage, useLanguage } from '../i18n';
import { isLanguage, languages } from '../i18n/languages';
import { Button } from './Button';

/** A button for each of the other languages. */
export function LanguageSwitch() {
  const current = useLanguage();
  const others = Object.keys(languages)
    .filter(isLanguage)
    .filter((code) => code !== current);
  return (
    <>
      {others.map((code, index) => (
        <Button key={index} kind="quiet" onClick={() => switchLanguage(code)}>
          <span lang={languages[code].locale}>{languages[code].name}</span>
        </Button>
      ))}
    </>
  );
}
