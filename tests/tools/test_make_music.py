import numpy as np
import pygame
import pytest

from tools.audio import make_music
from tools.audio.make_music import FOLDER, LOOP_SECONDS, MOODS

MIXER_RATE = 48_000  # from 24,000 to 44,100, SDL drifts by 19 ms in a loop


@pytest.fixture(scope="module")
def decoded():
    """The samples of a place's shipped file, as the desktop's mixer decodes them."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        before = pygame.mixer.get_init()
        pygame.mixer.quit()
        pygame.mixer.init(MIXER_RATE, channels=1, allowedchanges=0)
        yield lambda place: pygame.sndarray.array(pygame.Sound(FOLDER / f"{place}.mp3")) / 32768
        pygame.mixer.quit()
        if before:
            pygame.mixer.init(*before)


@pytest.mark.parametrize("place", MOODS)
def test_a_loop_is_small_quiet_and_seamless(decoded, place):
    assert (FOLDER / f"{place}.mp3").stat().st_size < 200_000
    wave, start = decoded(place), MIXER_RATE // 2
    end = start + LOOP_SECONDS * MIXER_RATE
    loudness = wave[start:end].reshape(-1, MIXER_RATE // 20).std(axis=1)
    assert 0.02 < wave.std() < 0.03
    assert 0.002 < loudness.min() < loudness.max() < 0.1
    assert abs(wave).max() < 0.25
    # Wherever a decoder's padding puts the seam, the jump is less than from sample to sample.
    near = np.arange(-MIXER_RATE // 10, MIXER_RATE // 10, MIXER_RATE // make_music.RATE)
    assert (wave[start + near] - wave[end + near]).std() < np.diff(wave[start + near]).std()


def test_the_script_makes_the_shipped_loop(decoded):
    made = make_music.loop("quarry")
    shipped = decoded("quarry")[:: MIXER_RATE // make_music.RATE][: len(made)]
    spectra = [abs(np.fft.rfft(wave)) for wave in (made, shipped)]  # padding does not move these
    assert np.corrcoef(spectra)[0, 1] > 0.99


@pytest.mark.parametrize("place", MOODS)
def test_no_two_notes_of_a_scale_clash(place):
    scale = MOODS[place].scale
    assert not {(high - low) % 12 for high in scale for low in scale} & {1, 6, 11}
