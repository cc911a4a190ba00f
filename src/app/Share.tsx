import { useState, type ReactElement } from 'react';
import { formatLink, MAX_LINK_CHARACTERS } from '../../sim-engine/studies';
import { address, hashOf } from '../session/router';
import { withoutSecret } from '../session/run-routes';
import { nameSecrets } from '../session/secrets';
import { addressIn } from '../session/frame';
import { currentLink } from '../session/run-address';
import { Segments } from '../ui/Segments';
import { CopyBox } from '../ui/CopyBox';

const FORMS = { link: 'As a link', embed: 'Embed in a page' };

const embedCode = (address: string): string =>
  `<iframe title="Ladderscope" width="960" height="600" src="${address.replaceAll('&', '&amp;')}"></iframe>`;

export default function Share(): ReactElement {
  const [link] = useState(currentLink);
  const secrets = nameSecrets(link.configuration);
  const [withSecrets, setWithSecrets] = useState(false);
  const [form, setForm] = useState<keyof typeof FORMS>('link');
  const hash = hashOf(address.get().screen, formatLink(withSecrets ? link : withoutSecret(link)));
  const url = form === 'link' ? addressIn('usual', hash) : embedCode(addressIn('embed', hash));
  if (hash.length > MAX_LINK_CHARACTERS)
    return <p>This is more than a link can hold. Click Save, and pass that file on.</p>;
  return (
    <>
      <p>
        This link holds the design
        {link.configuration.own && ' with all that you wrote for it'}, its public inputs, its
        schedules, the cursor, the selection, the zoom and the open pane. Nothing is stored on a
        server.
      </p>
      <Segments label="Form" options={FORMS} value={form} onChange={setForm} />
      <CopyBox text={url} action={form === 'link' ? 'Copy link' : 'Copy code'}>
        {secrets && (
          <label className="check">
            <input
              type="checkbox"
              checked={withSecrets}
              onChange={(event) => setWithSecrets(event.target.checked)}
            />
            Include the {secrets} that I typed. Anyone with the link can read it. Without it, the
            link opens on the default, and says so.
          </label>
        )}
      </CopyBox>
    </>
  );
}
