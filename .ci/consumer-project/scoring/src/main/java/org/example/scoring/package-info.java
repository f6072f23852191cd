@NullMarked
package org.example.scoring;

import org.jspecify.annotations.NullMarked;
